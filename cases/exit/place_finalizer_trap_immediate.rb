# exit! in a signal's trap that interrupts a finalizer at exit.
# rules: exit.immediate
# requires: trap Process.kill Thread ObjectSpace.define_finalizer exit!
# generator: cases/exit/_generators/places.py
$stdout.sync = true
trap("USR1") do
  begin
    exit! 7
  ensure
    puts "ensure"
  end
  puts "goes on"
  $trapped = true
end
finalizer = proc do
  Process.kill("USR1", Process.pid)
  Thread.pass until $trapped
  puts "interrupted finalizer goes on"
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
ObjectSpace.define_finalizer($kept, proc { puts "next finalizer" })
puts "last line"
