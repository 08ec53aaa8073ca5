# A warm Hash#[] calls a default method that is defined on Hash later.
# rules: dispatch.implicit-calls dispatch.operators
look_up = ->(hash) { hash[:missing] }
table = {}
3.times { look_up.call(table) }
class Hash
  def default(key = nil)
    :fallback
  end
end
p look_up.call(table)
