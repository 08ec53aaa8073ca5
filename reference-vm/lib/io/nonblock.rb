require "fcntl"

class IO
  def nonblock? = fcntl(Fcntl::F_GETFL) & NONBLOCK != 0

  def nonblock=(is_on)
    fcntl(Fcntl::F_SETFL, fcntl(Fcntl::F_GETFL) & ~NONBLOCK | (is_on ? NONBLOCK : 0))
  end

  def nonblock(is_on = true)
    was_on = nonblock?
    begin
      self.nonblock = is_on
      yield self
    ensure
      self.nonblock = was_on
    end
  end
end
