# A stack overflow in a finalizer at exit.
# rules: exit.failure exit.late-steps
# requires: ObjectSpace.define_finalizer
# generator: cases/exit/_generators/places.py
def descend = descend
finalizer = proc do
  begin
    descend
  ensure
    puts "ensure"
  end
  puts "goes on"
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
ObjectSpace.define_finalizer($kept, proc { puts "next finalizer" })
puts "last line"
