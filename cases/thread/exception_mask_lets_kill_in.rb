# A mask on Exception does not stop a kill.
# rules: thread.mask-kill
# requires: Thread sleep
thread = Thread.new { Thread.handle_interrupt(Exception => :never) { sleep } }
Thread.pass until thread.stop?
p thread.kill.join.status
