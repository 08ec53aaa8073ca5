# A write from another thread through TOPLEVEL_BINDING ends a loop of the main file.
# rules: init.main-locals-are-live
# requires: Thread TOPLEVEL_BINDING
def finish = eval("done = true", TOPLEVEL_BINDING)
done = false
Thread.new { finish }
Thread.pass until done
puts "left the loop"
