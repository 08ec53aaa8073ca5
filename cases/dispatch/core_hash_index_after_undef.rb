# A warm call of Hash#[] sees undef_method, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a)
  a["key"]
rescue NoMethodError
  :undefined
end

site({ "key" => 5 })
before = site({ "key" => 5 })

class Hash
  alias_method :saved, :[]
  undef_method :[]
end

during = site({ "key" => 5 })

class Hash
  alias_method :[], :saved
end

p before, during, site({ "key" => 5 })
