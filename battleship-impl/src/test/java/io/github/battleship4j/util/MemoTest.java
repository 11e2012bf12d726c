package io.github.battleship4j.util;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Test;

class MemoTest {
    @Test
    void worksItsValueOutOnce() {
        Memo<String> memo = new Memo<>();
        assertThat(memo.get(() -> "first")).isEqualTo("first");
        assertThat(memo.get(() -> "second")).isEqualTo("first");
    }
}
