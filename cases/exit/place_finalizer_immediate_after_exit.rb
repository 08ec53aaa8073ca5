# exit! in a finalizer at exit, after main exits.
# rules: exit.immediate exit.system-exit-status
# requires: ObjectSpace.define_finalizer exit! exit
# generator: cases/exit/_generators/places.py
$stdout.sync = true
finalizer = proc do
  begin
    exit! 7
  ensure
    puts "ensure"
  end
  puts "goes on"
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
ObjectSpace.define_finalizer($kept, proc { puts "next finalizer" })
exit 3
