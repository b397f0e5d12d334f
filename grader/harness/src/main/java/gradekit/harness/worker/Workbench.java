package gradekit.harness.worker;

import gradekit.harness.compile.Build;
import gradekit.harness.compile.Parts;
import gradekit.harness.guard.AllowList;
import gradekit.harness.guard.Coverage;
import gradekit.harness.guard.GuardedClasses;
import gradekit.harness.rubric.Exercise;
import gradekit.harness.run.CpuTimer;
import gradekit.harness.run.Kill;
import gradekit.harness.run.Session;
import java.util.List;

/** What it takes to compile and open any program for one job's exercise. */
record Workbench(Job job, Parts parts, AllowList allowList, boolean usesFiles, CpuTimer timer, Channel channel) {
    Session open(Exercise limits, Build build, boolean coverage, List<Kill> kills) {
        GuardedClasses classes = new GuardedClasses(build, allowList, coverage ? new Coverage(build) : null);
        Session session = new Session(limits, classes, timer, channel, kills).open();
        if (usesFiles) {
            session.folder().provide(job.supplies().files());
        }
        return session;
    }
}
