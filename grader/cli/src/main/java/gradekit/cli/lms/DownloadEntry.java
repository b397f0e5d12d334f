package gradekit.cli.lms;

import gradekit.cli.score.SubmissionInfo;

/**
 * One reading of the name of an entry in an LMS download.
 *
 * @param attempt the same for all the entries of one attempt
 * @param fileName what the student called the file; empty if the entry is a folder, or a record of the LMS's own
 * @param serialLength how many digits the LMS's number for this upload has, if it has one
 */
record DownloadEntry(String id, String name, String attempt, String fileName, SubmissionInfo info, int serialLength) {}
