//////////////////////////////////////////////
// Assignment 4, part A
// Purpose: count the most jumps possible
//////////////////////////////////////////////
public class PegJump
    {
    // OVER[a][b] is the hole between a and b, or N when a can't jump to b
    static final int N = -1;
    static final int[][] OVER =
        {
        //0  1  2  3  4  5  6  7  8  9
        { N, N, N, 1, N, 2, N, N, N, N }, // 0
        { N, N, N, N, N, N, 3, N, 4, N }, // 1
        { N, N, N, N, N, N, N, 4, N, 5 }, // 2
        { 1, N, N, N, N, 4, N, N, N, N }, // 3
        { N, N, N, N, N, N, N, N, N, N }, // 4
        { 2, N, N, 4, N, N, N, N, N, N }, // 5
        { N, 3, N, N, N, N, N, N, 7, N }, // 6
        { N, N, 4, N, N, N, N, N, N, 8 }, // 7
        { N, 4, N, N, N, N, 7, N, N, N }, // 8
        { N, N, 5, N, N, N, N, 8, N, N }  // 9
        };

    static boolean[] filled = new boolean[ 10 ];
    static int fewestPegs;

    public int maxJump( int[] pegLoc )
        {
        // Set up the board, and wipe out the last game
        int startPegs = 0;
        for ( int hole = 0; hole < 10; hole++ )
            {
            filled[ hole ] = false;
            for ( int k = 0; k < pegLoc.length; k++ )
                if ( pegLoc[ k ] == hole )
                    filled[ hole ] = true;
            if ( filled[ hole ] )
                startPegs++;
            }

        // Every jump takes away one peg
        fewestPegs = startPegs;
        tryAll( startPegs );
        return ( startPegs - fewestPegs );
        }

    static void tryAll( int pegsLeft )
        {
        fewestPegs = Math.min( fewestPegs, pegsLeft );
        for ( int a = 0; a < 10; a++ )
            for ( int b = 0; b < 10; b++ )
                {
                int m = OVER[ a ][ b ];
                if ( m != N && filled[ a ] && filled[ m ] && !filled[ b ] )
                    {
                    filled[ a ] = false;  filled[ m ] = false;  filled[ b ] = true;
                    tryAll( pegsLeft - 1 );
                    filled[ a ] = true;   filled[ m ] = true;   filled[ b ] = false;
                    }
                }
        }
    }
