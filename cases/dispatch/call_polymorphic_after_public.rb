# A warm site that sees several classes sees an inherited private method made public.
# rules: dispatch.call-cache dispatch.visibility-change
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def work
    puts "Base"
  end
  private :work
end

class Box < Base
end

class Other
  def work
  end
end

def site(box)
  [Other.new, box].each { |item| item.work }
rescue NameError => e
  p e.class
end

box = Box.new
site(box)
site(box)

class Box
  public :work
end

site(box)
site(box)
