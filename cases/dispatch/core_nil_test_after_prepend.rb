# A warm call of NilClass#nil? sees a prepended module, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a)
  a.nil?
end

site(nil)
before = site(nil)

module Front
  def nil?(*)
    :prepended
  end
end

NilClass.prepend(Front)

during = site(nil)

Front.remove_method(:nil?)

p before, during, site(nil)
