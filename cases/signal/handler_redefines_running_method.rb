# A redefinition in a handler reaches a warm call site in the interrupted loop.
# rules: signal.main-thread
# requires: Thread trap
# signal: USR1 after ready
$stdout.sync = true
def finished? = false
trap("USR1") { Object.define_method(:finished?) { true } }
puts "ready"
Thread.pass until finished?
puts "saw the new method"
