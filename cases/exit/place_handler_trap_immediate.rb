# exit! in a signal's trap that interrupts a handler.
# rules: exit.immediate
# requires: at_exit trap Process.kill Thread exit!
# generator: cases/exit/_generators/places.py
$stdout.sync = true
at_exit { puts "handler sees #{$!.class}" }
trap("USR1") do
  begin
    exit! 7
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
