import java.util.ArrayList;
import java.util.Arrays;

/**
 * Class PegJump - works out the longest game.
 *
 * @version 1.0
 */
public class PegJump
{
    private ArrayList<Move> moves;

    /**
     * Constructor for objects of class PegJump
     */
    public PegJump()
    {
        moves = new ArrayList<>();
        addLine(0, 1, 3);
        addLine(0, 2, 5);
        addLine(1, 3, 6);
        addLine(1, 4, 8);
        addLine(2, 4, 7);
        addLine(2, 5, 9);
        addLine(3, 4, 5);
        addLine(6, 7, 8);
        addLine(7, 8, 9);
    }

    private void addLine(int first, int second, int third)
    {
        moves.add(new Move(first, second, third));
        moves.add(new Move(third, second, first));
    }

    /**
     * @param  pegLoc  the holes with a peg in
     * @return    the number of jumps in the longest game
     */
    public int maxJump(int[] pegLoc)
    {
        boolean[] holes = new boolean[10];
        for(int location : pegLoc) {
            holes[location] = true;
        }
        return countJumps(holes);
    }

    private int countJumps(boolean[] holes)
    {
        int record = 0;
        for(Move move : moves) {
            if(move.isAllowed(holes)) {
                record = Math.max(record, countJumps(move.perform(holes)) + 1);
            }
        }
        return record;
    }
}

/**
 * One jump in one direction.
 */
class Move
{
    private int source;
    private int victim;
    private int target;

    public Move(int source, int victim, int target)
    {
        this.source = source;
        this.victim = victim;
        this.target = target;
    }

    public boolean isAllowed(boolean[] holes)
    {
        return holes[source] && holes[victim] && !holes[target];
    }

    public boolean[] perform(boolean[] holes)
    {
        boolean[] copy = Arrays.copyOf(holes, holes.length);
        copy[source] = false;
        copy[victim] = false;
        copy[target] = true;
        return copy;
    }
}
