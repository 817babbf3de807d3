!> Closing twice, assigning and leaving scope: nothing leaks, and nothing is freed twice.
program handles
  use checks, only: check, check_failure, errmsg, stat
  use tensorwell, only: TW_INVALID_ARGUMENT, tw_attributes, tw_client, tw_dataset, tw_reservation, tw_store_stats, tw_view
  implicit none
  type :: coupler
    type(tw_client) :: client
    integer :: step = 0
  end type coupler
  type(tw_client) :: observer

  call observer%connect()
  call assignment()
  call expect_nothing_left("assigned clients")
  call inside_other_types()
  call expect_nothing_left("clients inside other types")
  call shifted_and_swapped()
  call expect_nothing_left("handles that were shifted")
  call attributes_kept()
  call left_open()
  call expect_nothing_left("handles that were left open")
  call observer%close()

contains

  subroutine assignment()
    type(tw_client) :: first, second

    call first%connect()
    call second%connect()
    second = first
    call first%close()
    call first%close()
    call first%delete("a", stat=stat, errmsg=errmsg)
    call check_failure(TW_INVALID_ARGUMENT, "closed")
    second = second
    call check(.not. second%exists("a"), "a copy outlives its original")
    call second%connect()
  end subroutine assignment

  subroutine inside_other_types()
    type(coupler) :: first, second
    type(tw_client), allocatable :: many(:)

    call first%client%connect()
    second = first
    allocate (many(3))
    many = first%client
    call first%client%close()
    call check(.not. second%client%exists("a"), "a component is shared by assignment")
    call check(.not. many(3)%exists("a"), "so are elements")
  end subroutine inside_other_types

  subroutine shifted_and_swapped()
    type(tw_dataset) :: history(3)
    type(tw_view) :: views(2)
    integer, pointer :: old(:), new(:)
    integer :: turn, found(3)

    do turn = 1, 3
      call observer%new_dataset(history(turn))
      call history(turn)%add_tensor("u", turn)
      call observer%add_dataset("a", history(turn))
      call observer%take_dataset("a", history(turn))
    end do
    history = history(3:1:-1)
    history(2:3) = history(1:2)
    do turn = 1, 3
      call history(turn)%get_tensor("u", found(turn))
    end do
    call check(all(found == [3, 3, 2]), "a history is reversed and shifted")

    call observer%add_tensor("a", spread(1, 1, 100000))
    call observer%view_tensor("a", old, views(1))
    call observer%add_tensor("a", spread(2, 1, 100000))
    call observer%view_tensor("a", new, views(2))
    views = views(2:1:-1)
    do turn = 3, 9
      call observer%add_tensor("a", spread(turn, 1, 100000))
    end do
    call check(all(old == 1) .and. all(new == 2), "views stay when they are swapped")
    call observer%delete("a")
  end subroutine shifted_and_swapped

  subroutine attributes_kept()
    type(tw_attributes) :: given, found, kept(2)
    integer :: turn, step

    do turn = 1, 2
      call given%set_attribute("step", turn)
      call observer%add_tensor("a", 0, attributes=given)
      call observer%take_tensor("a", step, attributes=found)
      kept(turn) = found
    end do
    call kept(1)%get_attribute("step", step)
    call check(step == 1, "a read leaves earlier attributes alone")
    call observer%get_tensor("a", step, attributes=found, stat=stat)
    call found%get_attribute("step", step)
    call check(step == 2, "so does one that fails")
  end subroutine attributes_kept

  subroutine left_open()
    type(tw_client) :: client
    type(tw_view) :: view, copy
    type(tw_reservation) :: reservation
    type(tw_dataset) :: dataset
    integer, pointer :: viewed(:), room(:)

    call client%connect()
    call client%add_tensor("a", [1, 2, 3])
    call client%view_tensor("a", viewed, view)
    copy = view
    call view%close()
    call client%delete("a")
    call client%reserve_tensor("b", room, reservation, [5000])
    room = 0
    call client%new_dataset(dataset)
    call dataset%add_tensor("u", room)
    call client%close()
    call check(all(viewed == [1, 2, 3]), "a view outlives its client")
  end subroutine left_open

  subroutine expect_nothing_left(what)
    character(*), intent(in) :: what
    type(tw_store_stats) :: stats
    integer :: turn

    do turn = 1, 2000
      stats = observer%stats()
      ! The other connection is that of the test that runs this.
      if (stats%connections <= 2 .and. stats%used_bytes == 0) return
      if (observer%exists("never", wait=0.01)) exit
    end do
    call check(.false., what)
  end subroutine expect_nothing_left
end program handles
