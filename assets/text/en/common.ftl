### Words that many screens use.

back = Back
cancel = Cancel
close = Close
done = Done

storage-may-be-cleared = This browser may clear what Riposte stores, as Safari does after a week away. An export keeps your monsters safe.
file-is-not-text = the file is not text: save it again as UTF-8
