# An error in a finalizer at exit, after main exits.
# rules: exit.failure exit.late-steps exit.system-exit-status
# requires: ObjectSpace.define_finalizer exit
# generator: cases/exit/_generators/places.py
finalizer = proc do
  begin
    raise IndexError
  ensure
    puts "ensure"
  end
  puts "goes on"
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
ObjectSpace.define_finalizer($kept, proc { puts "next finalizer" })
exit 3
