# A warm call with keywords sees an alias take the name.
# rules: dispatch.call-cache dispatch.alias
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def work(size:, unit: nil)
    puts "Box"
  end

  def other(size:, unit: nil)
    puts "other"
  end
end

def site(box)
  box.work(size: 1)
end

box = Box.new
site(box)
site(box)

class Box
  alias_method :work, :other
end

site(box)
site(box)
