program streams
  use, intrinsic :: iso_fortran_env, only: int64, real32, real64
  use checks, only: check, check_failure, errmsg, stat
  use tensorwell, only: TW_INVALID_ARGUMENT, TW_MISMATCH, TW_TIMEOUT, TW_UNTIL_FINISHED, TW_WRITER_LOST, tw_all, &
    tw_client, tw_dataset, tw_info, tw_range, tw_reader, tw_step, tw_stream_info, tw_string, tw_view, tw_writer
  implicit none
  type(tw_client) :: client
  real(real64) :: u(5, 7)
  integer :: i

  u = reshape([(real(i, real64), i = 1, 35)], shape(u))
  call client%connect()
  call write_steps()
  call read_steps()
  call rows()
  call endings()
  call edge_values()
  call components()
  call client%close(stat=stat)
  call check(stat == 0, "close takes stat")

contains

  subroutine components()
    type :: axis
      integer :: count, first
    end type axis
    type(axis) :: axes(2)
    type(tw_writer) :: out
    type(tw_reader) :: reader
    type(tw_step) :: step
    integer, pointer :: room(:,:)
    integer :: whole(8, 9)

    axes = [axis(2, 3), axis(4, 5)]
    call client%open_writer(out, "parts")
    call out%add_block("u", reshape([1], [1, 1]), start=axes%first, shape=[8, 9])
    call out%reserve_tensor("v", room, axes%count)
    call check(all(shape(room) == [2, 4]), "a shape is a component")
    call out%send()
    call out%close()
    call client%open_reader(reader, "parts")
    do while (reader%next(step))
      call step%get_tensor("u", whole, fill=0)
    end do
    call check(whole(3, 5) == 1, "a start is a component")
  end subroutine components

  subroutine edge_values()
    type(tw_writer) :: out
    integer(int64) :: index
    integer :: one

    call client%open_writer(out, "edge", ranks=0, stat=stat, errmsg=errmsg)
    call check_failure(TW_INVALID_ARGUMENT, "ranks must be at least 1")
    call client%open_writer(out, "edge", min_fill=-1, stat=stat, errmsg=errmsg)
    call check_failure(TW_INVALID_ARGUMENT, "min_fill cannot be")
    call client%open_writer(out, "edge", min_fill=0)
    call out%send()
    call out%send(index)
    call check(index == 1, "a send gives its index")
    call out%close()
    call client%delete_stream("edge")
    call client%add_tensor("one", 1, if_version=-1_int64, stat=stat, errmsg=errmsg)
    call check_failure(TW_INVALID_ARGUMENT, "negative")
    call client%add_tensor("one", 1)
    call client%take_tensor("one", one, newer_than=-1_int64)
    call check(one == 1, "everything is newer than -1")
  end subroutine edge_values

  subroutine write_steps()
    type(tw_writer) :: out
    integer, pointer :: room(:)
    integer :: rank, turn

    do rank = 0, 1
      call client%open_writer(out, "flow  ", rank=rank, ranks=2, member="m", members=1, groups=["a "])
      do turn = 0, 2
        call check(out%index() == turn, "the writer's index")
        call out%add_block("u", u, start=[0, 1], shape=[5, 7], stat=stat, errmsg=errmsg)
        call check_failure(TW_INVALID_ARGUMENT, "cannot lie at")
        call out%add_block("u", u, start=[1], shape=[5, 7], stat=stat, errmsg=errmsg)
        call check_failure(TW_INVALID_ARGUMENT, "one extent for each rank")
        if (rank == 0) then
          call out%add_block("u", u(1:2, 1:6), start=[1, 1], shape=[5, 7])
          call out%add_block("u", u(3:5, 1:2), start=int([3, 1], int64), shape=shape(u, int64))
        else
          call out%add_block("u", u(3:5, 3:6), start=[3, 3], shape=[5, 7])
        end if
        call out%add_tensor("own", u(:, 1 + 3*rank:3 + 4*rank) > 10)
        call out%reserve_tensor("p", room, [3000], start=[1 + 3000*rank], global_shape=[6000])
        room = 10*turn + rank
        call out%set_attribute("turn", turn)
        call out%send()
      end do
      call out%close()
      call out%close()
    end do
  end subroutine write_steps

  subroutine read_steps()
    type(tw_reader) :: reader
    type(tw_step) :: step
    type(tw_view) :: view
    type(tw_dataset) :: blocks
    type(tw_info) :: info
    real(real64) :: whole(5, 7)
    real(real32) :: box(5, 3)
    logical, allocatable :: mask(:,:)
    integer(int64), allocatable :: start(:), global(:)
    integer, pointer :: p(:)
    integer :: turn, sent, rank

    turn = 0
    call client%open_reader(reader, "flow", group="a")
    do while (reader%next(step))
      call step%get_attribute("turn", sent)
      call check(step%index() == turn .and. sent == turn .and. step%member() == "m", "whose step it is")
      call check(step%tensor_count() == 3 .and. step%tensor_name(2) == "own", "its tensors")
      call step%get_tensor("u", whole, stat=stat, errmsg=errmsg)
      call check_failure(TW_MISMATCH, "hole")
      call step%get_tensor("u", whole, fill=-1)
      call check(all(whole(:, :6) == u(:, :6)) .and. all(whole(:, 7) == -1), "assembled and filled")
      call step%get_tensor("u", box, select=[tw_all(), tw_range(2, 6, 2)], cast=.true.)
      call check(all(box == u(:, 2:6:2)), "a box")
      call step%get_tensor_alloc("own", mask, join=2)
      call step%describe("own", info, join=2)
      call check(all(mask .eqv. u > 10) .and. all(info%shape == [5, 7]), "joined")
      call step%view_tensor("p", p, view)
      call check(all(p(3000:3001) == 10*turn + [0, 1]), "written in place")
      call step%get_blocks("u", blocks)
      call blocks%origin(blocks%tensor_name(3), rank, start, global)
      call check(rank == 1 .and. all(start == [3, 3]) .and. all(global == [5, 7]), "a block's origin")
      turn = turn + 1
    end do
    call check(turn == 3, "all steps")
    call reader%close()
  end subroutine read_steps

  subroutine rows()
    type(tw_writer) :: out
    type(tw_reader) :: reader
    type(tw_step) :: step
    real(real64) :: column(5)
    integer :: seen(7)

    call client%open_writer(out, "rows", policy="reservoir", seed=3, sample_axis=2)
    call out%add_tensor("u", u)
    call out%send()
    call out%close()
    call client%open_reader(reader, "rows")
    seen = 0
    do while (reader%next(step))
      call step%get_tensor("u", column)
      call check(all(column == u(:, step%row())), "a row")
      seen(step%row()) = seen(step%row()) + 1
    end do
    call check(all(seen == 1), "every row")
  end subroutine rows

  subroutine leave_open()
    type(tw_writer) :: out

    call client%open_writer(out, "flow")
    call out%send()
    call out%send()
  end subroutine leave_open

  subroutine endings()
    type(tw_writer) :: out
    type(tw_reader) :: reader
    type(tw_step) :: step
    type(tw_stream_info) :: info
    type(tw_string), allocatable :: names(:)
    logical :: existed

    call client%create_stream("flow", policy="latest", capacity=1, members=TW_UNTIL_FINISHED)
    call client%open_reader(reader, "flow")
    call check(.not. reader%next(step, wait=0, stat=stat, errmsg=errmsg), "no step yet")
    call check_failure(TW_TIMEOUT, "no step came")
    call leave_open()
    call check(reader%next(step), "the newest step")
    call check(step%dropped() == 1, "a drop")
    call check(.not. reader%next(step, stat=stat, errmsg=errmsg), "no step after a loss")
    call check_failure(TW_WRITER_LOST, "without closing")
    call client%open_writer(out, "flow", resume=.true.)
    call check(out%index() == 2, "resumed")
    call out%add_tensor("u", u)
    call out%close(stat=stat, errmsg=errmsg)
    call check_failure(TW_INVALID_ARGUMENT, "unsent")
    call client%open_writer(out, "flow", resume=.true.)
    call out%abandon("diverged")
    call client%finish_stream("flow")
    call client%describe_stream("flow", info)
    call client%stream_names("", names)
    call client%delete_stream("flow", existed)
    call check(info%steps == 2 .and. info%lost == 1 .and. info%dropped == 1 .and. size(names) == 1 .and. existed, "managed")
  end subroutine endings
end program streams
