//////////////////////////////////////////////
// Assignment 4, part B
// Purpose: let the user put queens on a board
//////////////////////////////////////////////
import java.util.Scanner;

public class Queens
    {
    private int side;
    private boolean[][] table;

    public Queens( int n )
        {
        side = n;
        table = new boolean[ n ][ n ];
        }

    public void display()
        {
        System.out.println();
        for ( int a = 0; a < side; a++ )
            {
            char[] line = new char[ side * 2 ];
            for ( int b = 0; b < side; b++ )
                {
                line[ 2 * b ] = ' ';
                line[ 2 * b + 1 ] = table[ a ][ b ] ? '@' : '+';
                }
            System.out.println( line );
            }
        System.out.println();
        }

    public boolean legal( int i, int j )
        {
        boolean safe = true;
        int k = 0;
        while ( safe && k < side )
            {
            int diag1 = j - i + k;   // where the diagonals cross row k
            int diag2 = j + i - k;
            if ( table[ i ][ k ] || table[ k ][ j ] )
                safe = false;
            else if ( diag1 >= 0 && diag1 < side && table[ k ][ diag1 ] )
                safe = false;
            else if ( diag2 >= 0 && diag2 < side && table[ k ][ diag2 ] )
                safe = false;
            k++;
            }
        return ( safe );
        }

    public void setQueen( int i, int j )
        {
        table[ i ][ j ] = true;
        }

    public static void main( String[] args )
        {
        // Declare variables
        Scanner kb = new Scanner( System.in );
        Queens theBoard = null;   // null means we need a new one
        int size = 0, row, col;
        boolean quit = false;

        while ( !quit )
            {
            if ( theBoard == null )
                {
                System.out.print( "SIZE OF BOARD ==> " );
                size = kb.nextInt();
                if ( size >= 1 )
                    theBoard = new Queens( size );
                else
                    System.out.println( "*** SIZE MUST BE 1 OR MORE ***" );
                }
            else
                {
                System.out.print( "ROW (-1 TO GIVE UP) ==> " );
                row = kb.nextInt();
                if ( row == -1 )
                    {
                    System.out.print( "NEW BOARD (y/n) ==> " );
                    quit = kb.next().compareTo( "y" ) != 0;
                    theBoard = null;
                    }
                else
                    {
                    System.out.print( "COLUMN ==> " );
                    col = kb.nextInt();
                    if ( row >= 0 && row < size && col >= 0 && col < size && theBoard.legal( row, col ) )
                        {
                        theBoard.setQueen( row, col );
                        theBoard.display();
                        }
                    else
                        System.out.println( "*** ILLEGAL MOVE ***" );
                    }
                }
            }
        }
    }
