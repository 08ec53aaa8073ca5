# A warm call of Hash#[] sees a prepended module, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a)
  a["key"]
end

site({ "key" => 5 })
before = site({ "key" => 5 })

module Front
  def [](*)
    :prepended
  end
end

Hash.prepend(Front)

during = site({ "key" => 5 })

Front.remove_method(:[])

p before, during, site({ "key" => 5 })
