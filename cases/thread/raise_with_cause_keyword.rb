# Thread#raise accepts an explicit cause.
# rules: thread.raise-cause
# requires: Thread Exception#cause sleep error_global
# editions: 4.0
thread = Thread.new { sleep rescue $!.cause.message }
Thread.pass until thread.stop?
thread.raise("sent", cause: IOError.new("given"))
p thread.value
