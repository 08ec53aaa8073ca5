# A fatal signal in a finalizer at exit, after main exits.
# rules: exit.signal exit.late-steps exit.system-exit-status
# requires: ObjectSpace.define_finalizer Process.kill sleep exit
# generator: cases/exit/_generators/places.py
finalizer = proc do
  begin
    Process.kill("HUP", Process.pid)
    sleep
  ensure
    puts "ensure"
  end
  puts "goes on"
end
ObjectSpace.define_finalizer($kept = Object.new, finalizer)
ObjectSpace.define_finalizer($kept, proc { puts "next finalizer" })
exit 3
