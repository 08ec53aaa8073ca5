# __id__ belongs to BasicObject and object_id to Kernel.
# rules: ids.two-names
# requires: Method#owner
p Object.new.method(:__id__).owner, Object.new.method(:object_id).owner
