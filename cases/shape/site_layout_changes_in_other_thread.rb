# A waiting method sees variables that another thread moved.
# rules: shape.site-cache
# requires: Thread Queue
class Box
  def watch(ready, go)
    @a = 1
    @b = 2
    ready << true
    go.pop
    [@a, @b, @v9]
  end
end

box = Box.new
ready = Queue.new
go = Queue.new
thread = Thread.new { box.watch(ready, go) }
ready.pop
box.remove_instance_variable(:@a)
10.times { |n| box.instance_variable_set("@v#{n}", n) }
go << true
p thread.value
