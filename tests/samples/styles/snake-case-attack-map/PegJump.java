import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;

public class PegJump {

    static List<List<Integer>> all_lines = List.of(
        List.of(0, 1, 3), List.of(1, 3, 6), List.of(2, 4, 7),    // like /
        List.of(0, 2, 5), List.of(2, 5, 9), List.of(1, 4, 8),    // the other slant
        List.of(3, 4, 5), List.of(6, 7, 8), List.of(7, 8, 9)     // flat
    );

    // every board you can get to with one jump
    static List<List<Boolean>> next_boards(List<Boolean> board) {
        List<List<Boolean>> out = new ArrayList<>();
        for (List<Integer> line : all_lines) {
            boolean one_end = board.get(line.get(0)) ^ board.get(line.get(2));
            if (one_end && board.get(line.get(1))) {
                List<Boolean> new_board = new ArrayList<>(board);
                for (int hole : line) { new_board.set(hole, !board.get(hole)); }
                out.add(new_board);
            }
        }
        return out;
    }

    public int maxJump(int[] pegLoc) {
        List<Boolean> start_board = new ArrayList<>();
        for (int i = 0; i < 10; i++) { start_board.add(false); }
        for (int loc : pegLoc) { start_board.set(loc, true); }

        // keep jumping on all the boards at once until they are all stuck
        int num_jumps = 0;
        HashSet<List<Boolean>> cur_boards = new HashSet<>(next_boards(start_board));
        while (cur_boards.size() > 0) {
            num_jumps += 1;
            HashSet<List<Boolean>> tmp = new HashSet<>();
            for (List<Boolean> board : cur_boards) { tmp.addAll(next_boards(board)); }
            cur_boards = tmp;
        }
        return num_jumps;
    }
}
