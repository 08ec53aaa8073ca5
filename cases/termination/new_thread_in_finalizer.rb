# Thread.new raises ThreadError in a finalizer at exit.
# rules: termination.no-new-threads
# requires: Thread ObjectSpace.define_finalizer
finalizer = proc do
  Thread.new { puts "never" }
rescue ThreadError => error
  p error.class
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
