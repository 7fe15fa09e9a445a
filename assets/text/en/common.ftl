### Words that many screens use.

back = Back
cancel = Cancel
close = Close
done = Done
