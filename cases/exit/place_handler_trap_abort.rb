# abort in a signal's trap that interrupts a handler.
# rules: exit.abort exit.place-passes-on handler.exception-ends-one
# requires: at_exit trap Process.kill Thread abort
# stderr: ^stopped$
# generator: cases/exit/_generators/places.py
at_exit { puts "handler sees #{$!.class}" }
trap("USR1") do
  begin
    abort "stopped"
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
