# An EXIT trap set by another thread runs on the main thread.
# rules: handler.exit-trap
# requires: trap Thread
Thread.new { trap("EXIT") { p Thread.current == Thread.main } }.join
