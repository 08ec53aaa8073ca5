# A subclass of SystemExit is passed to the main thread too.
# rules: exit.from-thread
# requires: at_exit Thread SystemExit sleep
class Quit < SystemExit; end
at_exit { p $!.class }
Thread.new { raise Quit.new(4) }
sleep
