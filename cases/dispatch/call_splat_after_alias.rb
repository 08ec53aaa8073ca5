# A warm call with a splat sees an alias take the name.
# rules: dispatch.call-cache dispatch.alias
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def work(first, second)
    puts "Box"
  end

  def other(first, second)
    puts "other"
  end
end

def site(box)
  list = [1, 2]
  box.work(*list)
end

box = Box.new
site(box)
site(box)

class Box
  alias_method :work, :other
end

site(box)
site(box)
