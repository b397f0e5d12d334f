import java.util.*;
public class Queens {
    private int num;
    private boolean arr[][];

    public Queens(int n) {
        num=n;
        arr=new boolean[n][n];
        for(int i=0;i<n;i++){
            for(int j=0;j<n;j++){
                arr[i][j]=false;
            }
        }
    }

    public void display() {
        for(int i=0;i<num;i++){
            for(int j=0;j<num;j++){
                if(arr[i][j]==true){
                    System.out.print("Q");
                }
                if(arr[i][j]==false){
                    System.out.print("*");
                }
            }
            System.out.print("\n");
        }
    }

    public boolean legal(int i, int j) {
        boolean ok=true;
        //row and column
        for(int x=0;x<num;x++){
            if(arr[i][x]==true) ok=false;
            if(arr[x][j]==true) ok=false;
        }
        //up left
        for(int x=i,y=j;x>=0&&y>=0;x--,y--){
            if(arr[x][y]==true) ok=false;
        }
        //up right
        for(int x=i,y=j;x>=0&&y<num;x--,y++){
            if(arr[x][y]==true) ok=false;
        }
        //down left
        for(int x=i,y=j;x<num&&y>=0;x++,y--){
            if(arr[x][y]==true) ok=false;
        }
        //down right
        for(int x=i,y=j;x<num&&y<num;x++,y++){
            if(arr[x][y]==true) ok=false;
        }
        return ok;
    }

    public void setQueen(int i, int j) {
        arr[i][j]=true;
    }

    public static void main(String[] args) {
        Scanner s=new Scanner(System.in);
        boolean playing=true;
        while(playing==true){
            System.out.println("enter size");
            int size=s.nextInt();
            while(size==0||size<0){
                System.out.println("thats not a valid size, enter size again");
                size=s.nextInt();
            }
            Queens obj=new Queens(size);
            boolean gaveUp=false;
            while(gaveUp==false){
                System.out.println("enter row (-1 to give up)");
                int a=s.nextInt();
                if(a==-1){
                    gaveUp=true;
                }
                else{
                    System.out.println("enter column");
                    int b=s.nextInt();
                    if(a<0||a>size-1){
                        System.out.println("cant do that, no such row");
                    }
                    else if(b<0||b>size-1){
                        System.out.println("cant do that, no such column");
                    }
                    else if(obj.legal(a,b)==false){
                        System.out.println("cant do that, illegal");
                    }
                    else{
                        obj.setQueen(a,b);
                        obj.display();
                    }
                }
            }
            System.out.println("play again? y/n");
            String ans=s.next();
            if(ans.equals("n")){
                playing=false;
            }
        }
    }
}
