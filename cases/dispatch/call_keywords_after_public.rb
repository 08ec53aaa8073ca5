# A warm call with keywords sees an inherited private method made public.
# rules: dispatch.call-cache dispatch.visibility-change
# generator: cases/dispatch/_generators/call_sites.py
class Base
  def work(size:, unit: nil)
    puts "Base"
  end
  private :work
end

class Box < Base
end

def site(box)
  box.work(size: 1)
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
