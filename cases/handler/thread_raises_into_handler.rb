# Thread#raise on the main thread lands in the running handler.
# rules: handler.exception-ends-one
# requires: at_exit Thread sleep
at_exit { puts $!.message }
at_exit do
  Thread.new { Thread.main.raise "from a thread" }
  sleep
end
