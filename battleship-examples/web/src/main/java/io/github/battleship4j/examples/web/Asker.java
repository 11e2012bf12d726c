package io.github.battleship4j.examples.web;

import io.javalin.http.Context;
import io.javalin.http.Header;
import java.io.IOException;
import org.eclipse.jetty.ee10.servlet.ServletContextRequest;
import org.eclipse.jetty.io.EndPoint;
import org.eclipse.jetty.util.BufferUtil;

/** The other end of a request that has no body. */
record Asker(Context context) {
    /** Jetty reads nothing while a request is being answered, so it learns of a closed connection only if it is asked. */
    boolean hasLeft() {
        EndPoint connection = ServletContextRequest.getServletContextRequest(context.req())
                .getConnectionMetaData()
                .getConnection()
                .getEndPoint();
        try {
            int read = connection.fill(BufferUtil.allocate(1));
            if (read > 0) {
                // That was the start of a pipelined request, which a client sends again when the connection closes.
                context.header(Header.CONNECTION, "close");
            }
            return read < 0;
        } catch (IOException reset) {
            return true;
        }
    }
}
