public class PegJump {
    int highest;

    public int maxJump(int[] pegLoc) {
        highest=0; //reset it every time!!
        int p[]={0,0,0,0,0,0,0,0,0,0};
        for(int i=0;i<pegLoc.length;i++){
            p[pegLoc[i]]=1;
        }
        check(p,0);
        return highest;
    }

    public void check(int p[],int count){
        if(count>highest){
            highest=count;
        }
        //going down
        if(p[0]==1&&p[1]==1&&p[3]==0) check(move(p,0,1,3),count+1);
        if(p[0]==1&&p[2]==1&&p[5]==0) check(move(p,0,2,5),count+1);
        if(p[1]==1&&p[3]==1&&p[6]==0) check(move(p,1,3,6),count+1);
        if(p[1]==1&&p[4]==1&&p[8]==0) check(move(p,1,4,8),count+1);
        if(p[2]==1&&p[4]==1&&p[7]==0) check(move(p,2,4,7),count+1);
        if(p[2]==1&&p[5]==1&&p[9]==0) check(move(p,2,5,9),count+1);
        //going up
        if(p[3]==1&&p[1]==1&&p[0]==0) check(move(p,3,1,0),count+1);
        if(p[5]==1&&p[2]==1&&p[0]==0) check(move(p,5,2,0),count+1);
        if(p[6]==1&&p[3]==1&&p[1]==0) check(move(p,6,3,1),count+1);
        if(p[8]==1&&p[4]==1&&p[1]==0) check(move(p,8,4,1),count+1);
        if(p[7]==1&&p[4]==1&&p[2]==0) check(move(p,7,4,2),count+1);
        if(p[9]==1&&p[5]==1&&p[2]==0) check(move(p,9,5,2),count+1);
        //going sideways
        if(p[3]==1&&p[4]==1&&p[5]==0) check(move(p,3,4,5),count+1);
        if(p[5]==1&&p[4]==1&&p[3]==0) check(move(p,5,4,3),count+1);
        if(p[6]==1&&p[7]==1&&p[8]==0) check(move(p,6,7,8),count+1);
        if(p[8]==1&&p[7]==1&&p[6]==0) check(move(p,8,7,6),count+1);
        if(p[7]==1&&p[8]==1&&p[9]==0) check(move(p,7,8,9),count+1);
        if(p[9]==1&&p[8]==1&&p[7]==0) check(move(p,9,8,7),count+1);
    }

    public int[] move(int p[],int a,int b,int c){
        int temp[]=new int[10];
        for(int i=0;i<10;i++){
            temp[i]=p[i];
        }
        temp[a]=0;
        temp[b]=0;
        temp[c]=1;
        return temp;
    }
}
