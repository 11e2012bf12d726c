import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.PrintStream;
import java.util.*;
import java.util.regex.Pattern;

/** A Battleship bot to start from. It plays any rules, at random but for shots next to its hits. */
public class Bot {
    static final Pattern HIT = Pattern.compile("(\\p{L})(\\d+) hit");

    /** Your idea goes here. Print to System.err to write in your log. */
    static String choose(List<String> legal, Set<String> nearHits) {
        Collections.shuffle(legal);
        return legal.stream().filter(nearHits::contains).findFirst().orElse(legal.get(0));
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in, UTF_8);
        PrintStream out = new PrintStream(System.out, true, UTF_8); // the referee waits for each line
        Set<String> nearHits = new HashSet<>();
        String me = "";
        while (in.hasNext()) {
            String word = in.next(), rest = in.nextLine().strip();
            switch (word) {
                case "game" -> { me = rest; nearHits.clear(); }
                case "place" -> out.println("?random"); // or a fleet of your own, such as "A1-D1 F1-H1 ..."
                case "random" -> out.println(rest);
                case "told" -> HIT.matcher(rest.startsWith(me) ? rest : "").results().forEach(hit -> { // "1: B6 hit"
                    char letter = hit.group(1).charAt(0);
                    int row = Integer.parseInt(hit.group(2));
                    for (int step : List.of(-1, 1)) nearHits.addAll(List.of("" + (char) (letter + step) + row, "" + letter + (row + step)));
                });
                case "move" -> out.println("?legal");
                case "legal" -> out.println(choose(Arrays.asList(rest.split("\t")), nearHits));
                default -> {}
            }
        }
    }
}
