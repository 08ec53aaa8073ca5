# A stack overflow in a signal's trap.
# rules: exit.failure exit.place-passes-on
# requires: at_exit trap Process.kill Thread
# generator: cases/exit/_generators/places.py
def descend = descend
at_exit { puts "handler sees #{$!.class}" }
trap("USR1") do
  begin
    descend
  ensure
    puts "ensure"
  end
  puts "goes on"
  $trapped = true
end
Process.kill("USR1", Process.pid)
Thread.pass until $trapped
puts "last line"
