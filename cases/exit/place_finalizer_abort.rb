# abort in a finalizer at exit.
# rules: exit.abort exit.late-steps
# requires: ObjectSpace.define_finalizer abort
# stderr: ^stopped$
# generator: cases/exit/_generators/places.py
finalizer = proc do
  begin
    abort "stopped"
  ensure
    puts "ensure"
  end
  puts "goes on"
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
ObjectSpace.define_finalizer($kept, proc { puts "next finalizer" })
puts "last line"
