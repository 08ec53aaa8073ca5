# A SignalException in a signal's trap that interrupts a handler.
# rules: exit.signal exit.place-passes-on handler.exception-ends-one
# requires: at_exit trap Process.kill Thread SignalException
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
trap("USR1") do
  begin
    raise SignalException, "HUP"
  ensure
    puts "ensure"
  end
  puts "goes on"
  $trapped = true
end
at_exit do
  Process.kill("USR1", Process.pid)
  Thread.pass until $trapped
  puts "interrupted handler goes on"
end
puts "last line"
