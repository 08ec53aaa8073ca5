# A CHLD handler runs when a child ends and can collect its status.
# rules: signal.harmless-default
# requires: Thread trap fork Process.wait exit!
trap("CHLD") { $status = Process.wait2[1] }
fork { exit!(7) }
Thread.pass until $status
p $status.exitstatus
