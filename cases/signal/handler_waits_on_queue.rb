# A handler may block on a queue while other threads run.
# rules: signal.trap-context
# requires: Thread Queue trap Process.kill
requests = Queue.new
replies = Queue.new
Thread.new { replies << requests.pop + 1 }
trap("USR1") { requests << 1; p replies.pop }
Process.kill("USR1", Process.pid)
