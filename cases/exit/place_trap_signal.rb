# A SignalException in a signal's trap.
# rules: exit.signal exit.place-passes-on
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
Process.kill("USR1", Process.pid)
Thread.pass until $trapped
puts "last line"
