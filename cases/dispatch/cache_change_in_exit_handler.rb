# A change made by one exit handler reaches a warm site in the next.
# rules: dispatch.call-cache
# requires: at_exit
def size
  :old
end

def read
  size
end

p read, read
at_exit { p read }
at_exit { Object.define_method(:size) { :new } }
