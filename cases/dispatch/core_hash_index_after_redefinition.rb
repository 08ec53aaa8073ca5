# A warm call of Hash#[] sees a redefinition, and sees it undone.
# rules: dispatch.operators
# generator: cases/dispatch/_generators/core_operators.py
def site(a)
  a["key"]
end

site({ "key" => 5 })
before = site({ "key" => 5 })

class Hash
  alias_method :saved, :[]

  def [](*)
    :replaced
  end
end

during = site({ "key" => 5 })

class Hash
  alias_method :[], :saved
end

p before, during, site({ "key" => 5 })
