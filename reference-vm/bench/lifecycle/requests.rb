# A server's garbage: each request makes hashes, strings and small objects, and keeps almost none of them.
Request = Struct.new(:path, :headers, :body)

def handle(id, sessions)
  request = Request.new("/items/#{id % 500}", { accept: "text/plain", id: id }, [id, id + 1, id + 2])
  sessions[id % 1000] = request if id % 50 == 0
  [200, { length: request.path.size }, [request.path, request.body.last]]
end

sessions = {}
puts (1..2_000_000).sum { |id| handle(id, sessions)[1][:length] }, sessions.size
