# A killed thread sends nothing to the main thread.
# rules: thread.abort-on-exception
# requires: Thread sleep
Thread.abort_on_exception = true
thread = Thread.new { sleep }
Thread.pass until thread.stop?
thread.kill.join
puts "undisturbed"
