# A warm call with a block sees an alias take the name.
# rules: dispatch.call-cache dispatch.alias
# generator: cases/dispatch/_generators/call_sites.py
class Box
  def work(&block)
    puts "Box"
  end

  def other(&block)
    puts "other"
  end
end

def site(box)
  box.work { :block }
end

box = Box.new
site(box)
site(box)

class Box
  alias_method :work, :other
end

site(box)
site(box)
