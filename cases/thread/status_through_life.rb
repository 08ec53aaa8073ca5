# status follows a thread from running to sleeping to finished.
# rules: thread.status
# requires: Thread
own_status = nil
thread = Thread.new { own_status = Thread.current.status; Thread.stop }
Thread.pass until thread.stop?
p [own_status, thread.status, thread.alive?, Thread.list.include?(thread)]
thread.wakeup.join
p [thread.status, thread.alive?, thread.stop?, Thread.list.include?(thread)]
