# GC reaches a class through another module.
# rules: gc.modules
# requires: GC#garbage_collect
module Tidy
  include GC
end
class Item
  include Tidy
end
p Item.new.is_a?(GC), Item.new.respond_to?(:garbage_collect)
