require_relative "_check"

check Signal.signame(Signal.list["ABRT"]), "ABRT"
check Signal.signame(-1), nil
check_raises(ArgumentError, "unsupported signal 'SIGusr1'") { trap("usr1") {} }
check_raises(ArgumentError, "invalid signal number (300)") { trap(300) {} }
check_raises(ArgumentError, "bad signal type NilClass") { trap(nil) {} }
check_raises(ArgumentError, "can't trap reserved signal: SIGVTALRM") { trap(:VTALRM) {} }

# Each setting comes back as what would restore it.
handler = proc {}
trap("USR1", "DEFAULT")
check [handler, "IGNORE", nil, :EXIT, "SYSTEM_DEFAULT", "SIG_DFL", ""].map { |command| trap("USR1", command) },
      ["DEFAULT", handler, "IGNORE", nil, "EXIT", "SYSTEM_DEFAULT", "DEFAULT"]
check trap("PIPE", "DEFAULT"), nil

# A handler may wait, even while the code that it interrupted is waiting for the same thing.
queue = Queue.new
taken = nil
trap("USR1") { queue << :for_handler; taken = queue.pop; Thread.new { queue << :for_main }.join }
Thread.new { Thread.pass until Thread.main.stop?; Process.kill("USR1", Process.pid) }
check [queue.pop, taken], [:for_main, :for_handler]

# Signals that arrive during a handler are counted, and are handled lowest first.
random = Random.new(3)
sent = Array.new(20) { Signal.list[%w[USR1 USR2 TERM].sample(random:)] }
seen = []
%w[USR1 USR2 TERM].each { |name| trap(name) { |number| seen << number } }
trap("HUP") { sent.each { |number| Process.kill(number, Process.pid) } }
Process.kill("HUP", Process.pid)
Thread.pass until seen.size == sent.size
check seen, sent.sort
